; The exit status is the word that this leaves at address 1024.
define void @test() {
  store volatile i32 7, ptr inttoptr (i32 2048 to ptr)
  %copy = load volatile i32, ptr inttoptr (i32 2048 to ptr)
  store volatile i32 %copy, ptr inttoptr (i32 1024 to ptr)
  unreachable
}
