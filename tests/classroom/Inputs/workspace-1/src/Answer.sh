#!/bin/sh
cat "$IN/number"
