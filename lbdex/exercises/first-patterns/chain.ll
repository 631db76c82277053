; With no pattern for add yet, each offset must go into its load or store.
define void @test() {
  store volatile i32 1032, ptr inttoptr (i32 2048 to ptr)
  store volatile i32 -9, ptr inttoptr (i32 1044 to ptr)
  %base = load volatile ptr, ptr inttoptr (i32 2048 to ptr)
  %from = getelementptr i32, ptr %base, i32 3
  %to = getelementptr i32, ptr %base, i32 -2
  %copy = load volatile i32, ptr %from
  store volatile i32 %copy, ptr %to
  unreachable
}
