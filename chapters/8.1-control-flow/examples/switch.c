// Cases that lie close together become a jump through a table.
int day = 3;

int main(void) {
  switch (day) {
  case 0:
    return 5;
  case 1:
    return 10;
  case 2:
    return 20;
  case 3:
    return 30;
  default:
    return 1;
  }
}
