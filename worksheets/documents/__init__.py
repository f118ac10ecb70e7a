"""The worksheet, the run-of-show and the answer key, as blocks."""
