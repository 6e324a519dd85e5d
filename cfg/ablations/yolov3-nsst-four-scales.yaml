# Four scales, and no NSST.
extends: ../yolov3-nsst.yaml
values: {colour: nn.Identity}
