# The scikit-learn project on all thirty rows of leaves.csv.
format: 1
kind: project
id: leaves-project
title: Beech or Birch?
subtitle: "Made-up data: no real leaves were measured"

data:
  file: leaves.csv
  label: species
  id: leaf
  features: [length, width, stalk, mass]
  about: Invented measurements of beech and birch leaves, for trying out the project.

method: {k: 5, ties: exactly-k}
