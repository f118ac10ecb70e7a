# A paper lesson on twelve of the thirty rows of leaves.csv.
format: 1
id: leaves
title: Beech or Birch?
subtitle: "Made-up data: no real leaves were measured"
nouns: {item: leaf, items: leaves}

data:
  file: leaves.csv
  label: species
  features: [length, width]
  examples: 9
  new_points: 3

method:
  distance: manhattan
  k: [1, 3]

# Rows are drawn until all of these hold.
intent:
  clear: {kind: no-deciding-ties}
  contrast: {kind: disagree}
