# Cisco IOS XE.
version: 1
extends: ios
