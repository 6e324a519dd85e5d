# The control, from `keelsight augment DATA --method paste --out datasets/pasted`.
extends: ../dwfpn.yaml
train: {data: datasets/pasted/data.yaml}
