"""The page. This is the only package that imports pyscript, pyodide or js."""
