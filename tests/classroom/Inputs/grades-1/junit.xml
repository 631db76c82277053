<?xml version="1.0" encoding="UTF-8"?>
<testsuites>
  <testsuite name="early" tests="2" failures="1">
    <testcase classname="early" name="visible"></testcase>
    <testcase classname="early" name="=further, too"><failure message="failed">line 1 of the output
  expected: 7
  actual:   42
</failure></testcase>
  </testsuite>
</testsuites>
