"""One module for each subcommand. `@click.pass_obj` gives it the data folder.

All are imported at each start, so a command imports what is slow to load only when it runs.
"""
