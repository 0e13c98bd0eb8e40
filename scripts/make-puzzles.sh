#!/usr/bin/env bash
# Makes the bank and the practice puzzles, where their files are missing or empty.
# A bank id is a line number, so a released file is only ever appended to.
set -euo pipefail
cd "$(dirname "$0")/.."
nonet=${NONET:-target/release/nonet}

seed=0
for shelf in killer-{easy,medium,hard,expert} classic-{easy,medium,hard,expert,extreme}; do
  seed=$((seed + 1))
  file=assets/bank/$shelf.txt
  [ -s "$file" ] || "$nonet" generate --variant "${shelf%-*}" --level "${shelf#*-}" --count 1000 --seed $seed >"$file"
done
[ -s assets/practice.txt ] || "$nonet" generate --practice --count 5 --seed 10 >assets/practice.txt
