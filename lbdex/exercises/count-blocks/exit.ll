; A block counts once it is entered, even if it never ends.
declare void @exit(i32)

define void @leave_if(i1 %leave) {
  br i1 %leave, label %yes, label %no

yes:
  call void @exit(i32 0)
  unreachable

no:
  ret void
}

define i32 @main() {
  call void @leave_if(i1 false)
  call void @leave_if(i1 true)
  ret i32 1
}
