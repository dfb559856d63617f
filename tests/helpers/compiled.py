"""Apps made one after another share what they compile, which is code and holds no state."""

from flask import Flask
from jinja2 import FileSystemBytecodeCache


def share_templates(folder):
    Flask.jinja_options = {"bytecode_cache": FileSystemBytecodeCache(str(folder))}
