# What `worksheets new FILE --data TABLE` writes. Each $name is filled in from the table.
paper: |
  # A paper lesson on a few rows of a table. Build it with: worksheets build $spec
  format: 1
  id: $id
  title: $title
  # nouns: {item: leaf, items: leaves}   # what the sheet calls the rows

  data:
  $columns
    examples: $examples   # rows that are printed with their labels
    new_points: $points   # rows that students label
    seed: 1   # any other seed draws other rows

  method:
    distance: manhattan
    k: $ks
    scaling: $scaling   # none, min-max or z-score

  # Rows are drawn until all of these hold.
  intent:$intent
project: |
  # A scikit-learn project on a whole table. Build it with: worksheets build $spec
  format: 1
  kind: project
  id: $id
  title: $title

  data:
  $columns
    seed: 1   # any other seed deals another test set and other folds
    # about: One or two sentences for the handout on what was measured.
    # credit: Who collected the data.

  method: {k: 5, ties: exactly-k}
intents:
  clear: "\n  clear: {kind: no-deciding-ties}"
  contrast: "\n  contrast: {kind: disagree}   # k changes the answer for some new point"
