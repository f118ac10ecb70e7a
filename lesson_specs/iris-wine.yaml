# The ten steps, the report and the run-of-show come from templates/project/template.yaml.
format: 1
kind: project
id: iris-wine
title: Irises and Wines
subtitle: A nearest-neighbor project in Python
subject: Computer science
order: 8
ages: 16–18
minutes: 100
teaches: A scikit-learn project on real data, with a test set, scaling and cross-validation.

data:
  - file: iris
    id: id
    label: species
    features: [sepal length, sepal width, petal length, petal width]
    about: >-
      Flowers of three species of iris, each described by the length and width of a petal and of a
      sepal, one of the outer leaves of the flower.
    credit: Anderson and Fisher, UCI repository, CC BY 4.0.
  - file: wine
    id: id
    label: cultivar
    features: [alcohol, malic acid, ash, alcalinity of ash, magnesium, total phenols, flavanoids,
      nonflavanoid phenols, proanthocyanins, color intensity, hue, od280/od315 of diluted wines,
      proline]
    about: >-
      Chemical measurements of wines from one region of Italy, each made from one of three kinds of
      grape.
    credit: Aeberhard and Forina, UCI repository, CC BY 4.0.

method: {k: 5, largest_k: 25, ties: exactly-k}

steps:
  plot:
    accept: >-
      Any pair with a petal measurement. Setosa should be named as standing apart, and versicolor
      and virginica as overlapping.

extension:
  text: >-
    Collect 30 leaves, 15 from each of two local species. Measure the length and width of each, and
    one more feature of your choice. Repeat steps 1 to 9 on your own table. Which figures do you
    trust less than those for the irises, and why?
  sample: >-
    With 30 leaves the test set has only 9, so one leaf moves the accuracy by 11 points, and the
    five folds will differ widely. Each fold trains on 16 or 17 leaves, so k cannot go above 16.
  accept: Any accuracy, if the method is sound and the small size of the test set is discussed.
