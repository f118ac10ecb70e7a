# A whole lesson. Every distance, vote and tie in the answer key
# is worked out from the numbers below, so change anything you like.
format: 1
id: my-lesson  # printed in the footer, and names the output folder
title: Orange or grapefruit?
minutes: 50
nouns: {item: fruit, items: fruits}

# What is measured about each example. One or two features get a plot.
features:
  - width
  - sweetness

method:
  distance: manhattan  # or euclidean, for a straight line
  k: [1, 3]            # how many neighbors vote: one number or several

# The labeled examples. `at` has a value for each feature, in order.
examples:
  - {id: A, at: [6, 8], label: orange}
  - {id: B, at: [7, 9], label: orange}
  - {id: C, at: [9, 6], label: orange}
  - {id: D, at: [11, 4], label: grapefruit}
  - {id: E, at: [12, 5], label: grapefruit}
  - {id: F, at: [13, 2], label: grapefruit}

# The points that students label.
new_points:
  - {id: N1, at: [7, 7]}
  - {id: N2, at: [10, 6]}

# The worksheet. Delete all of `parts` to get standard questions.
parts:
  measure:
    title: Measure
    questions:
      distances: {kind: distances, point: each}
  decide:
    title: Decide
    questions:
      votes: {kind: vote, point: each, k: each}
  think:
    title: Think
    questions:
      which-change: {kind: compare}
      trust:
        kind: open
        # What is in {braces} is filled in from the numbers.
        text: >-
          N2 is at {at(N2)}. Would you trust one neighbor or
          three to label it? Why?
        sample: Three, because two neighbors can outvote an odd one.
        accept: Either choice, with a reason about the examples.
        lines: 3

# To use one of the last two sections, remove its # signs.

# What must stay true, here and on every sheet of a class set:
# intent:
#   one-and-three-disagree: {kind: disagree, point: any}

# Your own words in place of the standard run-of-show's:
# teacher:
#   materials: Pencils, a board, and a real orange to hold up.
