"""An empty database for each test: an SQLite file, or one in a PostgreSQL of the tests' own on loopback.

databases.py PROGRAM [ARGUMENT...] runs the program with the address of one as its first argument.
"""

import atexit
import contextlib
import functools
import glob
import itertools
import os
import pwd
import secrets
import shutil
import signal
import socket
import sqlite3
import subprocess
import sys
import tempfile
import time
from pathlib import Path

KIND = os.environ.get("LABIRENT_DATABASE", "sqlite")


class Cluster:
    def __init__(self):
        found = sorted(glob.glob("/usr/lib/postgresql/*/bin/initdb")) or [shutil.which("initdb")]
        assert found[-1], "these tests need PostgreSQL's initdb"
        self.programs = Path(found[-1]).parent
        # PostgreSQL refuses to run as root, and root's own temporary folder may be closed to others.
        self.owner = {}
        self.folder = Path(tempfile.mkdtemp(prefix="labirent-pg-", dir="/tmp" if os.geteuid() == 0 else None))
        atexit.register(shutil.rmtree, self.folder)
        self.password = secrets.token_hex()
        (self.folder / "password").write_text(self.password)
        if os.geteuid() == 0:
            nobody = pwd.getpwnam("nobody")
            self.owner = {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}
            for path in (self.folder, self.folder / "password"):
                os.chown(path, nobody.pw_uid, nobody.pw_gid)
        self.environment = {"PATH": os.environ["PATH"], "LC_ALL": "C"}
        options = ["-D", "data", "-U", "labirent", "-A", "password", "--pwfile", "password", "-E", "UTF8", "--no-sync"]
        subprocess.run([self.programs / "initdb", *options], stdout=subprocess.DEVNULL, check=True, **self.as_owner())
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self.numbers = itertools.count()
        self.start()
        atexit.register(self.stop)

    def as_owner(self):
        return {"cwd": self.folder, "env": self.environment, **self.owner}

    def url(self, name):
        return f"postgresql://labirent:{self.password}@127.0.0.1:{self.port}/{name}"

    def start(self):
        command = [self.programs / "postgres", "-D", "data", "-h", "127.0.0.1", "-p", str(self.port), "-k", ""]
        with (self.folder / "log").open("ab") as log:
            self.process = subprocess.Popen(command, stdout=log, stderr=log, **self.as_owner())
        ready = [self.programs / "pg_isready", "-q", "-h", "127.0.0.1", "-p", str(self.port)]
        while subprocess.run(ready, env=self.environment, check=False).returncode:
            assert self.process.poll() is None, (self.folder / "log").read_text()
            time.sleep(0.02)

    def stop(self):
        """As a crash would: with no checkpoint."""
        self.process.send_signal(signal.SIGQUIT)
        self.process.wait()

    def sql(self, url, statement):
        command = [self.programs / "psql", "-XqAt", "-v", "ON_ERROR_STOP=1", "-c", statement, url]
        return subprocess.check_output(command, env=self.environment, encoding="utf-8").splitlines()


@functools.cache
def cluster():
    return Cluster()


class Postgres:
    def __init__(self, _folder):
        name = f"test{next(cluster().numbers)}"
        cluster().sql(cluster().url("postgres"), f"CREATE SCHEMA {name}")  # far quicker to make than a database
        self.address = cluster().url(f"postgres?options=-csearch_path%3D{name}")

    def sql(self, statement):
        return cluster().sql(self.address, statement)

    def restore(self, folder):
        """Takes a backup's contents, by the command that docs/server.md gives."""
        name = f"restored{next(cluster().numbers)}"
        self.sql(f"CREATE DATABASE {name}")
        self.address = cluster().url(name)
        command = [cluster().programs / "pg_restore", "--dbname", self.address, folder / "postgres.dump"]
        subprocess.run(command, env=cluster().environment, check=True)


class Sqlite:
    def __init__(self, folder):
        self.address = str(folder / "scores.db")

    def sql(self, statement):
        """Rows as psql prints them."""
        with contextlib.closing(sqlite3.connect(self.address, isolation_level=None)) as link:
            rows = link.execute(statement).fetchall()
        return ["|".join("\\x" + v.hex() if isinstance(v, bytes) else str(v) for v in row) for row in rows]

    def restore(self, folder):
        shutil.copyfile(folder / "sqlite.db", self.address)


Database = {"sqlite": Sqlite, "postgres": Postgres}[KIND]

if __name__ == "__main__":
    with tempfile.TemporaryDirectory(prefix="labirent-server-") as scratch:
        sys.exit(subprocess.call([sys.argv[1], Database(Path(scratch)).address, *sys.argv[2:]]))
