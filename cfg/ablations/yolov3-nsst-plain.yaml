# Plain YOLOv3: three scales, and no NSST.
extends: ../yolov3-nsst.yaml
values: {colour: nn.Identity, levels: [-2, -3, -4]}
