# The explorer's made-up problems. Their units are chosen so that one unit counts the same on both
# axes: the plot is drawn to scale, and what looks near is near.
random-fruit:
  title: Orange or grapefruit?
  nouns: {item: fruit, items: fruits}
  features:
    - {name: mass in grams, short: mass, range: [120, 270], step: 1}
    - {name: sweetness score, short: sweetness, range: [0, 100], step: 1}
  centers: {orange: [174, 61], grapefruit: [216, 39]}
random-flowers:
  title: Which flower is it?
  nouns: {item: flower, items: flowers}
  features:
    - {name: petal length in mm, short: length, range: [25, 70], step: 0.5}
    - {name: petal width in mm, short: width, range: [0, 30], step: 0.5}
  centers: {versicolor: [42, 12], virginica: [54, 19]}
random-email:
  title: Spam or normal email?
  nouns: {item: email, items: emails}
  features:
    - {name: number of links, short: links, range: [0, 60], step: 1}
    - {name: length in lines, short: lines, range: [0, 40], step: 1}
  centers: {spam: [36, 15], normal: [18, 24]}
