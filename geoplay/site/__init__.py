"""The site that needs no server: geoplay on Pyodide, as a folder of static files."""
