version: 1
name: import-order
description: Imports in isort's default order.
module: dist/index.js
profiles:
  analysis: off
