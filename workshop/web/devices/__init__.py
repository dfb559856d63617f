"""Letting devices in, and taking their access back."""

from workshop.web.devices import asking, hosts, laptop, phones
from workshop.web.features import Feature

TROUBLE = {"network": phones.trouble}
FEATURE = Feature(
    [phones.bp, hosts.bp, laptop.bp, asking.bp], console_parts=TROUBLE, mirror_parts=TROUBLE
)
