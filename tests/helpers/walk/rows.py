"""The database as plain rows, read apart from the app."""

from types import SimpleNamespace


class Rows:
    """All that was stored at one instant."""

    def __init__(self, database):
        self.columns, self.stored, self._read = {}, {}, {}
        names = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
        for (name,) in database.execute(names).fetchall():
            cursor = database.execute(f"SELECT * FROM {name}")
            self.columns[name] = [column[0] for column in cursor.description]
            self.stored[name] = cursor.fetchall()

    def __getitem__(self, name):
        """A table's rows, by their first column."""
        if name not in self._read:
            columns = self.columns[name]
            self._read[name] = {
                row[0]: SimpleNamespace(**dict(zip(columns, row, strict=True)))
                for row in self.stored[name]
            }
        return self._read[name]

    def differences(self, other):
        return [name for name, rows in self.stored.items() if rows != other.stored[name]]

    def updates(self, later):
        """Each cell that differs in a row that both have, as (table, key, column)."""
        for name in self.differences(later):
            if any(len(rows[name]) < len(rows.stored[name]) for rows in (self, later)):
                continue  # its key has several columns: such rows are added and removed, not edited
            for key in self[name].keys() & later[name].keys():
                for column in self.columns[name]:
                    if self.cell(name, key, column) != later.cell(name, key, column):
                        yield name, key, column

    def cell(self, name, key, column):
        return getattr(self[name].get(key), column, None)


class Reader:
    """Reads the rows again only once something has been written."""

    def __init__(self, database):
        self.database, self.version = database, None

    def now(self):
        version = self.database.execute("PRAGMA data_version").fetchone()
        if version != self.version:
            self.version, self.rows = version, Rows(self.database)
        return self.rows
