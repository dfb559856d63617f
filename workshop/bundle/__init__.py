"""The app as a folder that starts by double click, with no Python installed."""
