"""Specs that between them use every kind of question and condition."""

EVERY_KIND = """\
format: 1
id: kinds
title: Every kind of question
nouns: {item: note, items: notes}
features:
  - {name: marks, range: [0, 12], counts: exclamation-marks}
  - {name: capitals, range: [0, 12], counts: capital-words}
method: {distance: euclidean, k: [1, 3, 5]}
examples:
  - {id: A, at: [1, 2], label: calm}
  - {id: B, at: [2, 5], label: calm}
  - {id: C, at: [4, 1], label: calm}
  - {id: D, at: [5, 4], label: calm}
  - {id: E, at: [7, 9], label: loud}
  - {id: F, at: [9, 6], label: loud}
  - {id: G, at: [10, 10], label: loud}
  - {id: H, at: [3, 3], label: loud}
  - {id: I, at: [11, 7], label: loud}
new_points:
  - {id: N1, at: [7, 6]}
test_set:
  - {id: T1, at: [2, 1], label: calm}
  - {id: T2, at: [8, 8], label: loud}
  - {id: T3, at: [9, 4], label: calm}
  - {id: T4, at: [10, 9], label: loud}
parts:
  all:
    title: Everything
    questions:
      count: {kind: count, of: "I WON a FREE trip! Call 555 NOW!!", marks: 2}
      plot: {kind: plot, points: [N1, B], marks: 1}
      nearest: {kind: nearest}
      vote: {kind: vote, k: 1}
      picture: {kind: picture, k: 3}
      redo: {kind: redo, k: 1, edits: [{id: X, at: [7, 5], label: calm}, {id: A, remove: true}]}
      scale: {kind: scale, k: 3}
      regions: {kind: regions, k: [1, 3], given: 3}
      score: {kind: score, k: 3, work: [T3], ask: [accuracy, confusion, precision, recall]}
      left-out: {kind: score, k: 1, on: leave-one-out, work: [H]}
      choose: {kind: choose-k, on: leave-one-out, plot: true}
      choice:
        kind: choice
        text: What does the program store?
        options: [Rules, "Its {example_count} examples", Nothing]
        right: B
      match:
        kind: match
        pairs:
          - {term: feature, meaning: something counted}
          - {term: label, meaning: the group}
          - {term: neighbor, meaning: a near example}
"""

RATINGS = """\
format: 1
id: ratings
title: What would they say?
method: {distance: pearson, k: 2}
ratings:
  items: [Item 1, Item 2, Item 3, Item 4, Item 5]
  users:
    - {id: Target, at: [5, 3, 4, 4, -]}
    - {id: User 1, at: [3, 1, 2, 3, 3]}
    - {id: User 2, at: [4, 3, 4, 3, 5]}
    - {id: User 3, at: [3, 3, 1, 5, 4]}
    - {id: User 4, at: [1, 5, 5, 2, 1]}
"""

CLUSTERS = """\
format: 1
id: clusters
title: Three kinds of seed
features: [{name: length, range: [0, 20]}, {name: width, range: [0, 20]}]
method: {distance: euclidean, k: [1, 15]}
clusters:
  per_class: 20
  spread: 3
  centers:
    - {label: oat, at: [5, 5]}
    - {label: rye, at: [14, 7]}
    - {label: wheat, at: [9, 15]}
new_points:
  - {id: N1, at: [10, 9]}
"""
