size: 3
names: [x, y]
