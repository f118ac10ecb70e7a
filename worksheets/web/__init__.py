"""The browser app: a thin caller of the Python API. `server.App` runs it."""
