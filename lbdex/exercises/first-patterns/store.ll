; The exit status is the word that this leaves at address 1024.
define void @test() {
  store volatile i32 42, ptr inttoptr (i32 1024 to ptr)
  unreachable
}
