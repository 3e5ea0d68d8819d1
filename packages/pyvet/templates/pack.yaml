version: 1
name: "NAME"
description: Our own rules.
