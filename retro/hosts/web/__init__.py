"""The browser host: this Python runs on Pyodide, and page/ is the JavaScript around it."""
