# The code of each step: a `hint` for the handout, a `starter` cell and the `worked` solution.
# $k and $largest_k come from the spec. $n ends the variable names of a data set ("" or "2"), and
# $name is its name, safe only inside plain double quotes. `each` is repeated for every data set.
script_top: |
  """The worked solution, for the teacher. It prints the figures in the answer key."""

  from pathlib import Path
folder: {script: "Path(__file__).with_name($file)", notebook: $file}
script_end: |
  plt.show()

setup: |
  import csv
  from itertools import combinations, cycle

  import matplotlib.pyplot as plt
  import numpy as np
  from sklearn import datasets
  from sklearn.metrics import confusion_matrix
  from sklearn.model_selection import PredefinedSplit, cross_val_score, train_test_split
  from sklearn.neighbors import KNeighborsClassifier
  from sklearn.pipeline import make_pipeline
  from sklearn.preprocessing import StandardScaler

  plt.rcParams["text.parse_math"] = False  # print names as they are
  ks = range(1, $largest_k + 1)


  def score(model, X, y):
      """How many of these rows a fitted model gets right, as a count and a percentage."""
      right = (model.predict(X) == y).sum()
      return f"{right}/{len(y)} ({right / len(y):.1%})"

# Given to students whole, since the key depends on it.
library:
  count: |
    data$n = datasets.load_$loader()
    X$n, y$n = data$n.data, data$n.target_names[data$n.target]
    features$n = data$n.feature_names
  split: |
    X${n}_train, X${n}_test, y${n}_train, y${n}_test = train_test_split(
        X$n, y$n, test_size=0.3, stratify=y$n, random_state=42)
table:
  count: |
    with open($path, encoding="utf-8-sig", newline="") as file:
        # A leading apostrophe only tells spreadsheets that a cell is text.
        table = np.array([[cell.removeprefix("'") for cell in row] for row in csv.reader(file)])
    X$n, y$n, fold$n = table[1:, 1:-2].astype(float), table[1:, -2], table[1:, -1]
    features$n = table[0, 1:-2]
  split: |
    test = fold$n == "test"
    X${n}_train, X${n}_test, y${n}_train, y${n}_test = X$n[~test], X$n[test], y$n[~test], y$n[test]
    folds$n = PredefinedSplit(fold$n[~test].astype(int))  # for step 9

steps:
  count:
    hint: |
      print(X.shape, np.unique(y, return_counts=True))
    starter: |
      # Print the numbers of samples, features and classes, and the size of each class.
    each: |
      classes$n, sizes = np.unique(y$n, return_counts=True)
      print("$name samples and features:", *X$n.shape)
      print("$name classes:", *(f"{name} {size};" for name, size in zip(classes$n, sizes)))
  plot:
    starter: |
      across, up = 0, 1  # two columns of X
      for name, marker in zip(np.unique(y), cycle("os^DX")):
          plt.scatter(X[y == name, across], X[y == name, up], marker=marker, label=name)
      plt.xlabel(features[across])
      plt.ylabel(features[up])
      plt.legend()
      plt.show()

      # Now draw the other pairs.
    worked: |
      pairs = list(combinations(range($plotted), 2))
      figure = plt.figure(figsize=(12, 7), layout="constrained")
      for place, (across, up) in enumerate(pairs, start=1):
          axes = figure.add_subplot(2, 3, place, xlabel=features[across], ylabel=features[up])
          for name, marker in zip(classes, cycle("os^DX")):
              axes.scatter(X[y == name, across], X[y == name, up], marker=marker, label=name)
      axes.legend()
  split:
    starter: |
      # Count the training rows, the test rows, and the test rows in each class.
    each: |
      print("$name training and test rows:", len(y${n}_train), len(y${n}_test))
      print("$name test classes:", *(f"{name} {(y${n}_test == name).sum()};" for name in classes$n))
  accuracy:
    hint: |
      model = KNeighborsClassifier(n_neighbors=$k).fit(X_train, y_train)
      print(score(model, X_test, y_test))
    starter: |
      # Fit a KNeighborsClassifier to X_train and y_train. Print its score on the test rows.
    worked: |
      model = KNeighborsClassifier(n_neighbors=$k).fit(X_train, y_train)
      print("$name, raw, k = $k:", score(model, X_test, y_test))
  sweep:
    starter: |
      accuracies = []
      # For each k in ks: fit a model, print its test score, and add
      # model.score(X_test, y_test) to the list. Then use plt.plot(ks, accuracies).

      # Score a model with k = 1 on X_train and y_train.
    worked: |
      def sweep(title, make_model, X_train, X_test, y_train, y_test):
          """Print the test score for every k, and add a line to the current plot."""
          models = [make_model(k).fit(X_train, y_train) for k in ks]
          for k, model in zip(ks, models):
              print(f"{title}, k = {k}:", score(model, X_test, y_test))
          plt.plot(ks, [model.score(X_test, y_test) for model in models], marker="o", label=title)
          plt.gca().set(xlabel="k", ylabel="test accuracy")
          plt.legend()


      plt.figure()
      sweep("$name, raw", KNeighborsClassifier, X_train, X_test, y_train, y_test)
      nearest = KNeighborsClassifier(n_neighbors=1).fit(X_train, y_train)
      print("$name k = 1 on its training rows:", score(nearest, X_train, y_train))
  confusion:
    hint: |
      model = KNeighborsClassifier(n_neighbors=$k).fit(X_train, y_train)
      confusion_matrix(y_test, model.predict(X_test))
    starter: |
      # Fit a model with k = $k again, and print its confusion matrix.
      # Its rows and columns are in the order of np.unique(y).
    worked: |
      matrix = confusion_matrix(y_test, model.predict(X_test), labels=classes)
      print("$name, raw, matrix:", matrix.tolist())
  unscaled:
    data: last
    hint: |
      X${n}_train.std(axis=0)
    starter: |
      # Print each name in features$n beside its standard deviation in X${n}_train.
      # Fit a model with k = $k to X${n}_train and y${n}_train, and print its test score.
    worked: |
      for feature, deviation in zip(features$n, X${n}_train.std(axis=0)):
          print("$name", f"deviation of {feature}: {deviation:.4g}")
      raw = KNeighborsClassifier(n_neighbors=$k).fit(X${n}_train, y${n}_train)
      print("$name, raw, k = $k:", score(raw, X${n}_test, y${n}_test))
      matrix = confusion_matrix(y${n}_test, raw.predict(X${n}_test), labels=classes$n)
      print("$name, raw, matrix:", matrix.tolist())
  scaled:
    data: last
    hint: |
      model = make_pipeline(StandardScaler(), KNeighborsClassifier(n_neighbors=$k))
    starter: |
      # Make a pipeline of a StandardScaler and a classifier. Fit and score it like any model.
      # Then plot test accuracy against k, raw and standardized, on the same axes.
    worked: |
      def standardized(k):
          """Fitting this fits the scaler too, so the scaler sees only the training rows."""
          return make_pipeline(StandardScaler(), KNeighborsClassifier(n_neighbors=k))


      scaled = standardized($k).fit(X${n}_train, y${n}_train)
      print("$name, standardized, k = $k:", score(scaled, X${n}_test, y${n}_test))
      matrix = confusion_matrix(y${n}_test, scaled.predict(X${n}_test), labels=classes$n)
      print("$name, standardized, matrix:", matrix.tolist())
      plt.figure()
      for kind, make_model in [(", raw", KNeighborsClassifier), (", standardized", standardized)]:
          sweep("$name" + kind, make_model, X${n}_train, X${n}_test, y${n}_train, y${n}_test)
  validate:
    data: last
    hint: |
      scores = cross_val_score(model, X${n}_train, y${n}_train, cv=$cv)
      print(scores, scores.mean(), scores.std())
    starter: |
      # For each row of the handout's table, print the five scores, their mean and their spread.

      means = []
      # For each k in ks, add the mean score of the standardized model to the list.
      # ks[np.argmax(np.round(means, 10))] is the smallest k with the highest mean.

      # Fit that model to X${n}_train and y${n}_train, and score it on the test rows, once.
    each: |
      for kind, model in [(", raw", KNeighborsClassifier($k)), (", standardized", standardized($k))]:
          scores = cross_val_score(model, X${n}_train, y${n}_train, cv=$cv)
          print("$name" + kind, "folds:", *(f"{each:.3f}" for each in scores))
          print("$name" + kind, f"mean and spread: {scores.mean():.3f} {scores.std():.3f}")
    worked: |
      by_k = [cross_val_score(standardized(k), X${n}_train, y${n}_train, cv=$cv) for k in ks]
      means = [scores.mean() for scores in by_k]
      print("means by k:", *(f"{mean:.3f}" for mean in means))
      best = np.argmax(np.round(means, 10))  # rounding keeps equal means equal
      print("chosen k:", ks[best])
      print(f"its mean and spread: {means[best]:.3f} {by_k[best].std():.3f}")
      final = standardized(ks[best]).fit(X${n}_train, y${n}_train)
      print("final test score:", score(final, X${n}_test, y${n}_test))
  report: {}
