"""Letting devices in, and taking their access back."""

from workshop.web.devices import address, hosts, phones, tablets
from workshop.web.features import Feature

FEATURE = Feature([phones.bp, address.bp, hosts.bp, tablets.bp])
