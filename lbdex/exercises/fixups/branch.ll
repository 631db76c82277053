; Adds up 1 to 10, with a branch forwards and one backwards.
define i32 @test() {
entry:
  br label %test

test:
  %i = phi i32 [ 10, %entry ], [ %next, %body ]
  %total = phi i32 [ 0, %entry ], [ %sum, %body ]
  %done = icmp slt i32 %i, 1
  br i1 %done, label %exit, label %body

body:
  %sum = add i32 %total, %i
  %next = sub i32 %i, 1
  br label %test

exit:
  ret i32 %total
}
