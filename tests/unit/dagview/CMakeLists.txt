cpu0_unit_test(dagview-tests DagViewTest.cpp
  "${PROJECT_SOURCE_DIR}/dagview/capture/LineDiff.cpp" LIBRARIES Cpu0DagNames)
