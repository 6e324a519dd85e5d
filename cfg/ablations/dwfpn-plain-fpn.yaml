# A top-down pyramid in place of DWFPN.
extends: ../dwfpn.yaml
values: {pyramid: FPN}
