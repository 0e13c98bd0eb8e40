//! Places on a leaderboard.

/// The place of each figure of `sorted`, which has the best first. Ties share a place: 1, 1, 3.
pub fn places<T: PartialEq>(sorted: impl IntoIterator<Item = T>) -> impl Iterator<Item = usize> {
    let mut previous = None;
    let mut place = 0;

    sorted.into_iter().zip(1..).map(move |(figure, position)| {
        let is_tie = previous.as_ref() == Some(&figure);
        if !is_tie {
            place = position;
        }

        previous = Some(figure);
        place
    })
}
