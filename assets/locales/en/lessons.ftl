### Each technique's name and lesson, and the messages that teach.
###
### A technique has these attributes:
###
###   .phrase        what it is called in the middle of a sentence
###   .other-names   what other books and programs call it, with semicolons between, for /learn
###   .idea          why it works
###   .spot          what to look for on the grid
###   .gain          what the player gets out of it
###
### Each may use $size, which is 9 or 6, and the sums $house_sum, $two_houses and $three_houses.

technique-full-house = Full house
    .phrase = the full house
    .other-names = last digit; last free cell; open single
    .idea = Every row, column and box holds each digit from 1 to { $size } once. When all but one of them are there, the last has nowhere else to go.
    .spot = Look for a row, column or box with one empty cell, and count from 1 to { $size } until you meet the digit that is missing.
    .gain = A digit, for no more than counting. Check for one after every placement.

technique-cross-hatching = Cross-hatching
    .phrase = cross-hatching
    .other-names = slicing and dicing; scanning; box hidden single
    .idea = Each box needs every digit. A digit that is already on the board shuts its row and its column, and may leave a box just one cell for it.
    .spot = Take a digit that appears often. Run your eye along the row and column of each one, and see what stays open in the boxes that lack it.
    .gain = A digit, with no notes needed. It is the quickest way to open a puzzle.

technique-naked-single = Naked single
    .phrase = the naked single
    .other-names = sole candidate; last possible number
    .idea = A cell cannot repeat a digit from its row, column, box or cage. When all digits but one are ruled out, the cell holds that one.
    .spot = Try cells where a crowded row crosses a crowded column. With notes on, it is any cell that has one note left.
    .gain = A digit, and often another next to it, since it takes a candidate from every cell that it sees.

technique-hidden-single = Hidden single
    .phrase = the hidden single
    .other-names = unique candidate; last remaining cell
    .idea = A row or column needs every digit. If only one of its cells can take some digit, that cell does, whatever else might have fitted there.
    .spot = Pick a line with few gaps. For each digit that it lacks, cross off the gaps whose box or crossing line already has it.
    .gain = A digit that the cell's own notes would not have given away.

technique-naked-pair = Naked pair
    .phrase = the naked pair
    .other-names = naked twins; obvious pair; naked subset
    .idea = Two cells in one row, column or box have the same two candidates and no others. One takes each digit, though you cannot yet say which.
    .spot = Look through your notes for two identical pairs that see each other.
    .gain = Both digits leave every other cell of that house. If the two cells share a line and a box, clear both.

technique-naked-triple = Naked triple
    .phrase = the naked triple
    .other-names = naked triplet; obvious triple
    .idea = Three cells in one house have only three digits between them. No cell needs all three: 12, 23 and 13 make a triple.
    .spot = Among the cells with two or three notes, look for three whose notes add nothing new to each other.
    .gain = The three digits leave every other cell of that house.

technique-naked-quad = Naked quad
    .phrase = the naked quad
    .other-names = naked quadruple
    .idea = Four cells in one house have only four digits between them, so those digits are spoken for.
    .spot = It takes a house with many empty cells. Set aside the cells with long lists of notes, and see whether four of the rest share four digits.
    .gain = The four digits leave every other cell of that house.

technique-hidden-pair = Hidden pair
    .phrase = the hidden pair
    .other-names = hidden twins; hidden subset
    .idea = Two digits have the same two places in a house, and no others. Those cells must hold them, whatever else is noted there.
    .spot = While cross-hatching, remember each digit that has just two places in a box, and watch for a second digit with the same two.
    .gain = Every other candidate leaves the two cells, which makes them a naked pair.

technique-hidden-triple = Hidden triple
    .phrase = the hidden triple
    .other-names = hidden triplet
    .idea = Three digits have only three places between them in a house. No digit needs to appear in all three cells.
    .spot = List the digits that have two or three places in the house, and look for three that stay within the same three cells.
    .gain = Every other candidate leaves those three cells.

technique-hidden-quad = Hidden quad
    .phrase = the hidden quad
    .other-names = hidden quadruple
    .idea = Four digits have only four places between them in a house. It is rare, since a smaller naked set usually does the same work.
    .spot = Look in a house that is still wholly empty, for four digits that are all shut out of the same five cells.
    .gain = Every other candidate leaves the four cells.

technique-pointing = Pointing
    .phrase = pointing
    .other-names = pointing pair; pointing triple; locked candidates; intersection removal; locked candidates type 1
    .idea = A box's places for a digit all lie in one row or column. Wherever the digit goes in the box, it is in that line.
    .spot = When cross-hatching leaves two or three places in a box, see whether they line up.
    .gain = The digit leaves the rest of that line, outside the box.

technique-claiming = Claiming
    .phrase = claiming
    .other-names = box line reduction; line box reduction; claiming pair; locked candidates type 2
    .idea = A row or column's places for a digit all lie in one box. The line claims that box's copy of the digit.
    .spot = Follow one digit along a line, and see whether its places stay within a single box.
    .gain = The digit leaves the box's other six cells.

technique-x-wing = X-Wing
    .phrase = the X-Wing
    .other-names = fish
    .idea = In two rows, a digit has just two places, and they are in the same two columns. The digit takes opposite corners of that rectangle, one in each column. Rows and columns can swap roles.
    .spot = Follow one digit. Note each line in which it has exactly two places, and look for two lines that match.
    .gain = The digit leaves the rest of both crossing lines.

technique-swordfish = Swordfish
    .phrase = the Swordfish
    .idea = An X-Wing with three lines: in three rows, all of a digit's places lie in the same three columns. A row needs only two of the three.
    .spot = Follow one digit. Among the rows with two or three places, look for three that use three columns in all. Then try columns.
    .gain = The digit leaves the rest of the three crossing lines.

technique-xy-wing = XY-Wing
    .phrase = the XY-Wing
    .other-names = Y-Wing; bent triple
    .idea = A pivot cell is x or y. It sees one cell that is x or z, and another that is y or z. Whichever the pivot is, one of those two pincers becomes z.
    .spot = Look among the cells with exactly two notes for three that use three digits in all, such as 12, 13 and 23.
    .gain = The digit z leaves every cell that sees both pincers.

technique-jellyfish = Jellyfish
    .phrase = the Jellyfish
    .idea = An X-Wing with four lines: in four rows, all of a digit's places lie in the same four columns. Rows and columns can swap roles.
    .spot = It needs a digit that has been placed once at most. Among the rows with up to four places, look for four that use four columns in all.
    .gain = The digit leaves the rest of the four crossing lines.

technique-remote-pairs = Remote pairs
    .phrase = the chain of remote pairs
    .idea = Cells with the same two candidates form a chain, each seeing the next. The two digits alternate along it, so in a chain of four or six the ends differ.
    .spot = When one pair of notes turns up all over the board, walk from one such cell to the next, saying odd, even.
    .gain = Both digits leave every cell that sees an odd cell and an even one.

technique-skyscraper = Skyscraper
    .phrase = the skyscraper
    .other-names = turbot fish
    .idea = A digit has two places in each of two parallel lines. One place from each lines up, as a base. The base holds the digit once at most, so at least one of the two tops has it.
    .spot = Look for an X-Wing with one corner out of line.
    .gain = The digit leaves every cell that sees both tops.

technique-two-string-kite = Two-string kite
    .phrase = the two-string kite
    .other-names = 2-string kite; kite
    .idea = A digit has two places in a row and two in a column, and one of each is in the same box. The box holds the digit only once, so at least one of the far ends has it.
    .spot = Follow one digit, and look for a row and a column with two places each that start from the same box.
    .gain = The digit leaves the cell where the far ends' lines cross.

technique-simple-colouring = Simple colouring
    .phrase = the simple colouring
    .other-names = simple colours; singles chain; colouring
    .idea = Where a house has two places for a digit, exactly one is right. Give them opposite colours, and carry on through every such house. One whole colour is true and the other false.
    .spot = Choose a digit with many such pairs, and mark the two teams as you go.
    .gain = A cell that sees both colours loses the digit. If two cells of one colour see each other, that whole colour does.

technique-xyz-wing = XYZ-Wing
    .phrase = the XYZ-Wing
    .idea = A pivot cell is x, y or z. It sees one cell that is x or z, and another that is y or z. One of the three must be z.
    .spot = Start from a cell with three notes. Look for one pair from those notes in its box, and a different pair in its row or column.
    .gain = The digit z leaves every cell that sees all three.

technique-w-wing = W-Wing
    .phrase = the W-Wing
    .idea = Two cells that do not see each other are both x or y. If both were x, some house would have no place left for x. So at least one is y.
    .spot = Find two identical pairs. Then look for a house with two places for one of the digits, where each place sees one of your cells.
    .gain = The other digit leaves every cell that sees both.

technique-unique-rectangle-1 = Unique rectangle, type 1
    .phrase = the unique rectangle
    .other-names = UR; deadly pattern; uniqueness test 1; UR type 1
    .idea = Four cells in two rows, two columns and two boxes cannot end up holding just two digits: they could be swapped, and the puzzle has only one solution. In type 1, three corners have only those two candidates.
    .spot = Look for three identical pairs at the corners of a rectangle that lies in two boxes.
    .gain = Both digits leave the fourth corner. Never use it in a Killer, where a cage can tell the two ways apart.

technique-unique-rectangle-2 = Unique rectangle, type 2
    .phrase = the unique rectangle
    .other-names = uniqueness test 2; UR type 2
    .idea = Two corners of a rectangle in two boxes hold the same pair. The other two hold that pair and the same one extra digit. To keep the solution unique, one of them takes the extra.
    .spot = From two identical pairs in a line, look across for two identical triples that contain them.
    .gain = The extra digit leaves every cell that sees both of those corners.

technique-unique-rectangle-3 = Unique rectangle, type 3
    .phrase = the unique rectangle
    .other-names = uniqueness test 3; UR type 3
    .idea = Two corners of a rectangle in two boxes hold the same pair, and the other two have extras. One of those must take an extra, so together they act as a single cell that has only the extras.
    .spot = Write down the extras, and look for a naked pair or triple that they complete in a house which holds both corners.
    .gain = The digits of that set leave the other cells of the house.

technique-unique-rectangle-4 = Unique rectangle, type 4
    .phrase = the unique rectangle
    .other-names = uniqueness test 4; UR type 4
    .idea = Two corners of a rectangle in two boxes hold the same pair. In some house, the other two corners are the only places for one of those digits. If they took the second digit too, the solution would not be unique.
    .spot = From two identical pairs in a line, check whether either digit is locked into the far corners.
    .gain = The second digit leaves both far corners.

technique-bug-plus-1 = BUG+1
    .phrase = the BUG+1
    .other-names = BUG; bivalue universal grave
    .idea = If every empty cell had two candidates, and every digit two places in each house, the grid would have two solutions or none. Solvers call that a bivalue universal grave, or BUG. One extra candidate is all that prevents it.
    .spot = Late in a puzzle, every cell has two notes except one with three. Find its digit that appears three times in its row.
    .gain = That digit goes in that cell.

technique-finned-x-wing = Finned X-Wing
    .phrase = the finned X-Wing
    .other-names = sashimi X-Wing; finned fish
    .idea = An X-Wing but for one or two extra places in one of its lines, called the fin, which lie in one box. Either the fin holds the digit, or the X-Wing is real. It still works if the corner beside the fin is missing.
    .spot = When an X-Wing just fails, ask whether the places that spoil it share a box with one of its corners.
    .gain = The digit leaves the crossing line where it passes through the fin's box, except in the fish's own lines.

technique-empty-rectangle = Empty rectangle
    .phrase = the empty rectangle
    .other-names = hinge
    .idea = All of a box's places for a digit lie in one row and one column. So whatever shuts that row sends the digit into that column, and the other way round.
    .spot = Find a box whose places form an L, a T or a cross. Then look for a line outside it with just two places, one of them in line with an arm.
    .gain = The digit leaves the cell where the other arm meets the line through the other place.

technique-hidden-rectangle = Hidden rectangle
    .phrase = the hidden rectangle
    .other-names = hidden unique rectangle
    .idea = Four corners in two boxes can all take the same two digits, and one has no other candidate. If the opposite corner's row and column have one of those digits only in the rectangle, that corner cannot take the other, or the solution would not be unique.
    .spot = Start from a cell with two notes, and find a rectangle on which both come four times. Then count each digit in the far corner's row and column.
    .gain = One candidate leaves the far corner.

technique-finned-swordfish = Finned Swordfish
    .phrase = the finned Swordfish
    .other-names = sashimi Swordfish
    .idea = A Swordfish but for some extra places, called the fin, which all lie in one box. Either the fin holds the digit, or the Swordfish is real.
    .spot = Take three lines whose places for a digit nearly fit in three crossing lines, and see whether the strays share a box.
    .gain = The digit leaves the crossing lines where they pass through the fin's box, except in the fish's own lines.

technique-x-chain = X-Chain
    .phrase = the X-Chain
    .other-names = X-Cycle; fishy cycle
    .idea = A chain on one digit. If it is not in this cell, it is in the only other place in that house; so not in a cell which that one sees; so in the next house's other place. One end or the other holds the digit.
    .spot = Mark each house in which the digit has two places. Join those pairs end to end, through cells that see each other.
    .gain = The digit leaves every cell that sees both ends.

technique-xy-chain = XY-Chain
    .phrase = the XY-Chain
    .other-names = bivalue chain
    .idea = A chain of cells with two candidates each. If the first is not z, it is its other digit, which decides the next cell, and so on, until the last becomes z. One end or the other is z.
    .spot = Start at any cell with two notes, suppose one of them, and follow it through other such cells until your first digit comes back.
    .gain = The digit z leaves every cell that sees both ends.

technique-aic = Alternating chain
    .phrase = the alternating chain
    .other-names = AIC; alternating inference chain; nice loop
    .idea = A chain that may change digit as it goes. A strong link, drawn solid, says "if not this, then that": a cell's two candidates, or a digit's two places in a house. A weak link, drawn dashed, says "if this, then not that". They take turns, so one end or the other is true.
    .spot = Mark the cells with two notes and the digits with two places. Start on a strong link, end on one, and at each end ask what it has in common with the start.
    .gain = Whatever clashes with both ends goes. If the ends clash with each other, the chain is a loop, and every weak link clears its house or cell.

technique-grouped-aic = Grouped alternating chain
    .phrase = the grouped chain
    .other-names = grouped AIC; grouped nice loop
    .idea = An alternating chain in which two or three places of a digit count as one, since they share a box and a line. Whichever of them is right, the rest of that box and line lose the digit.
    .spot = Where a chain stops at a house with three or four places, see whether all that are left lie in one box and one line.
    .gain = Whatever clashes with both ends goes.

technique-sue-de-coq = Sue de Coq
    .phrase = the Sue de Coq
    .other-names = two-sector disjoint subsets
    .idea = Where a line crosses a box, two or three cells have two candidates too many. Other cells of the line take some of those digits, and other cells of the box take different ones. Together they are a locked set with a bend in it.
    .spot = Find two cells in one box and line with four digits between them. Look for a cell with two of those in the line, and a cell with the other two in the box.
    .gain = The line's digits leave the rest of the line, and the box's digits leave the rest of the box.

technique-als-xz = ALS-XZ
    .phrase = the ALS-XZ
    .other-names = almost locked sets; ALS
    .idea = An almost locked set is some cells of a house with one digit more than they have cells, so if it loses one digit it holds all the rest. Take two such sets that cannot both have some digit, since all its places see each other. One of them must then hold every other digit that they share.
    .spot = Look for two cells with three digits, or three with four, beside a cell with two notes. That cell is the smallest such set.
    .gain = A shared digit leaves every cell that sees all its places in both sets.

technique-als-xy-wing = ALS-XY-Wing
    .phrase = the ALS-XY-Wing
    .other-names = ALS wing
    .idea = An XY-Wing whose cells have grown into almost locked sets. The middle set competes for one digit with the first set, and for another with the last. It needs one of the two, so the first or the last set is locked.
    .spot = Start from two almost locked sets that share a digit but do not touch, and look for a third that links to both.
    .gain = The shared digit leaves every cell that sees all its places in the first set and the last.

technique-forcing-chain = Forcing chain
    .phrase = the forcing chain
    .other-names = Nishio; trial and error; contradiction chain
    .idea = Suppose that a candidate is right, and follow the singles that it forces. If they leave a cell with no digit, or a house with no place for one, the candidate was wrong. In a Killer, follow what happens to the cages and their sums too.
    .spot = Keep it for last. Try candidates that would set off many singles, near cells with two notes, and give up on a try that runs long.
    .gain = One candidate goes, which is often enough for simpler techniques to take over.

technique-last-in-cage = Last cell of a cage
    .phrase = the last cell
    .other-names = cage subtraction; last cell in a cage
    .idea = A cage's digits add up to the small number in its corner. With one cell to go, the rest is subtraction.
    .spot = After each digit, glance at its cage. A cage of one cell is a gift: its sum is its digit.
    .gain = A digit.

technique-innies = Rule of { $house_sum }: innies
    .phrase = the innie
    .other-names = rule of 45; 45 rule; rule of 21
    .idea = Every row, column and box adds up to { $house_sum }. If whole cages fill all of it but one cell, that cell, the innie, is { $house_sum } minus their sums.
    .spot = Trace a box's edge, and look for one that a single cage crosses, with just one cell inside. Then try the outer rows and columns.
    .gain = A digit, even on an empty board. It is how most Killers open.

technique-outies = Rule of { $house_sum }: outies
    .phrase = the outie
    .idea = Every row, column and box adds up to { $house_sum }. If the cages that cover it stick out by one cell, that cell, the outie, is their sums minus { $house_sum }.
    .spot = Look for a house that a single cage crosses, with just one cell outside.
    .gain = A digit, even on an empty board.

technique-cage-combinations = Cage combinations
    .phrase = cage combinations
    .other-names = killer combinations; combos; sum elimination
    .idea = A cage repeats no digit, so a sum can be made in few ways: 3 in two cells is 1+2, and 7 in three is 1+2+4. Each digit placed in the cage cuts the list down.
    .spot = Start with very high and very low sums, and look again whenever a cage gains a digit. The board lists the selected cage's combinations for you.
    .gain = Digits that are in none of the combinations leave the cage.

technique-cage-partner = Missing partner
    .phrase = the missing partner
    .other-names = cage partner
    .idea = When a cage has two empty cells, each digit in one needs a partner in the other to make the sum.
    .spot = When a cell of such a cage loses a candidate, subtract that digit from the sum.
    .gain = The partner leaves the other cell.

technique-wide-innies = Rule of { $house_sum }: innies of several houses
    .phrase = the innie
    .other-names = multiple innies
    .idea = The rule of { $house_sum } works for houses side by side: two add up to { $two_houses }, and three to { $three_houses }. If whole cages fill all but one cell, that cell is the difference.
    .spot = Run your eye along each grid line for one that only a single cage crosses. Then try boxes in pairs and threes.
    .gain = A digit, where no single house would have given one.

technique-wide-outies = Rule of { $house_sum }: outies of several houses
    .phrase = the outie
    .other-names = multiple outies
    .idea = Two houses side by side add up to { $two_houses }, and three to { $three_houses }. If the cages that cover them stick out by one cell, that cell is the excess.
    .spot = Look for a band of rows, columns or boxes whose border one cage crosses, with just one cell outside.
    .gain = A digit, where no single house would have given one.

technique-needed-digit = Needed digit
    .phrase = the needed digit
    .other-names = mandatory digit; must-have digit; cage-unit overlap
    .idea = Sometimes every combination still open to a cage shares a digit: 8 in three cells is 1+2+5 or 1+3+4, so there is a 1 either way.
    .spot = Look at cages with few combinations left. The board names the digits that they all share.
    .gain = If one cell can take the digit, place it. Otherwise it leaves every cell that sees all its places.

technique-cage-fitting = Cage fitting
    .phrase = cage fitting
    .other-names = permutation elimination; cage permutations
    .idea = A combination only counts if its digits can be handed out, one to each cell, from the cells' candidates.
    .spot = Take a cage with few combinations, and try to lay out each one. Begin with the digit that has the fewest places.
    .gain = Candidates that no arrangement uses leave the cage.

technique-hidden-cage = Hidden cage
    .phrase = the hidden cage
    .other-names = pseudo cage; virtual cage; split cage
    .idea = The rule of { $house_sum } can leave two, three or four cells with a known sum. If they all see each other, they are a cage that nobody drew.
    .spot = When a house has no single innie or outie, add up anyway. A very high or very low remainder is the most useful.
    .gain = Everything that a real cage gives: fewer candidates, and digits that it must hold.

technique-confined-digit = Digit confined to a cage
    .phrase = the confined digit
    .other-names = locked cage
    .idea = A house needs every digit. If all its places for one lie in a single cage, that cage must hold the digit.
    .spot = Look for a { $size } or a 1 that the sums keep out of most cages of a house.
    .gain = Combinations without the digit are dropped, and it leaves the cage's cells outside the house.

technique-leftover-sum = Leftover sum
    .phrase = the leftover sum
    .other-names = split innies; split outies
    .idea = The rule of { $house_sum } gives the sum of a few innies or outies even when they do not see each other. They may then repeat a digit, but the sum still limits them.
    .spot = Add up as many as five houses, and look for two or three leftover cells whose total is near the least or the most that they could make.
    .gain = Candidates that cannot be part of that total go.

technique-innie-outie-difference = Innie-outie difference
    .phrase = the innie-outie difference
    .other-names = IOD; innies minus outies
    .idea = When some cells poke into a region and others out of it, the rule of { $house_sum } gives the difference between the two groups.
    .spot = Look for a region with one innie and one outie. The larger the difference, the more it says: the largest leaves only { $size } and 1.
    .gain = Candidates that have no match on the other side go.

technique-blocked-combination = Blocked combination
    .phrase = the blocked combination
    .other-names = conflicting combination; combination clash
    .idea = A combination is impossible if it would use up every candidate of a cell that sees the whole cage, or spoil every combination of such a cage.
    .spot = Compare cages that share a house. A 5 in two cells is 1+4 or 2+3, so a cage beside it cannot hold both 1 and 2.
    .gain = The combination is dropped, with any candidates that only it used.

technique-killer-pair = Killer pair
    .phrase = the killer pair
    .other-names = killer subset
    .idea = A cage must hold one of two digits, whichever combination it takes. If a cell or another cage in the same house must also hold one of them, the two use up both, as a naked pair does.
    .spot = Learn the cages that always hold one of two: a 5 in two cells has 1 or 2, and also 3 or 4. Then look along its house for a cell or cage with the same need.
    .gain = Both digits leave the rest of the house.

## Lessons, the course and reviews

lesson-how-to-spot = **How to spot it.** { $how_to_spot }
lesson-gain = **What it gains.** { $gain }
button-practise-it = Practise it
lesson-example = **In this picture.** { $example }
button-lesson-on = Lesson: { $technique }
button-next-lesson-on = Next: { $technique }
no-such-lesson-but = There is no lesson on { $name }. Did you mean **{ $technique }**?
no-such-lesson = There is no lesson on { $name }. `/learn` by itself lists them all.
course-heading = The course: { $passed } of { $count } passed
course-level = **{ $variant }, { $level }:** { $names }
course-ticks = A lesson is ticked when you make its step in a practice puzzle.
review-heading = **Review: { $title }** · move { $number } of { $count }

## Finding a lesson by whatever a player calls its technique

lesson-label = { $technique } ({ $level } { $variant })
