"""A laptop and a phone, as two network namespaces joined by a cable and by nothing else."""

import os
import shlex
import shutil
import subprocess
import sys
from contextlib import ExitStack, contextmanager

import pytest


def ip(*arguments):
    subprocess.run(["ip", *arguments], check=True, capture_output=True)


class Host:
    def __init__(self, name):
        self.name, self.prefix = name, ("ip", "netns", "exec", name)

    def ip(self, command):
        ip("-n", self.name, *command.split())

    def program(self, folder, path):
        """A script that runs that program on this host."""
        script = folder / self.name
        script.write_text(f'#!/bin/sh\nexec {shlex.join([*self.prefix, path])} "$@"\n')
        script.chmod(0o755)
        return script


@contextmanager
def two_hosts(*addresses):
    if not (sys.platform == "linux" and os.geteuid() == 0 and shutil.which("ip")):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("It takes root and iproute2.")
    hosts = [Host(f"workshop-{role}-{os.getpid()}") for role in ("laptop", "phone")]
    with ExitStack() as stack:
        for host in hosts:
            ip("netns", "add", host.name)
            stack.callback(ip, "netns", "delete", host.name)
        hosts[0].ip(f"link add wlan0 type veth peer name wlan0 netns {hosts[1].name}")
        for host, address in zip(hosts, addresses, strict=True):
            for command in ("link set lo up", "link set wlan0 up"):
                host.ip(command)
            host.ip(f"address add {address}/24 dev wlan0")
        yield hosts
