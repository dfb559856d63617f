"""Letting devices in, and taking their access back."""

from workshop.web.devices import hosts, laptop, phones
from workshop.web.features import Feature

FEATURE = Feature([phones.bp, hosts.bp, laptop.bp])
