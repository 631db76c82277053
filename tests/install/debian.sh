#!/bin/bash
# Usage: debian.sh FOLDER [clone|tests|packages|autograder]...
#
# Tries the last commit in minimal Debian 12 systems, which it makes in FOLDER,
# so that a package missing from our lists shows. Needs root and debootstrap.
# Inside, a plain user does the work, under paths with spaces. The steps:
#
#   clone       clones a git URL, runs a program, and makes the packages
#   tests       runs the quick tests in that clone; takes CTEST_OPTIONS
#   packages    uses the tarball and the .deb, in a system that has no checkout
#   autograder  there too, runs a bundle for Gradescope as Gradescope would
set -euxo pipefail
root=$(realpath "$(dirname -- "$0")/../..")
mkdir -p "$1"
cd "$1"
shift
(($#)) || set -- clone tests packages autograder
clone='my projects/cpu 0'

# Takes a system, a user, and a command. Bubblewrap refuses to run in a chroot,
# hence pivot_root. The mounts end with the command.
enter() {
  # shellcheck disable=SC2016 # The inner shell fills these in.
  unshare --mount --pid --fork --kill-child sh -ec '
    mount --bind "$0" "$0" && cd "$0"
    mount -t proc proc proc && mount -t tmpfs shm dev/shm
    mount -t devpts -o ptmxmode=666 pts dev/pts
    pivot_root . mnt && umount --lazy /mnt
    exec /sbin/runuser --login "$1" -w CMAKE_BUILD_PARALLEL_LEVEL \
      -c "set -ex; $2"' "$PWD/$1" "$2" "$3"
}

apt_install='DEBIAN_FRONTEND=noninteractive apt-get install -qqy --no-install-recommends'

make_system() {
  if [[ ! -d minimal ]]; then
    rm -rf minimal.partial
    debootstrap --variant=minbase bookworm minimal.partial
    echo 'deb http://deb.debian.org/debian-security bookworm-security main' \
      >>minimal.partial/etc/apt/sources.list
    # An installer would write this. The browser's tests need it.
    echo '127.0.0.1 localhost' >minimal.partial/etc/hosts
    enter minimal.partial root 'apt-get -qq update; useradd -m -s /bin/bash learner'
    mv minimal.partial minimal
  fi
  [[ -d $1 ]] || cp -a minimal "$1"
}

step_clone() {
  make_system builder
  enter builder root "$apt_install git sudo
    echo 'learner ALL=(ALL) NOPASSWD: ALL' >/etc/sudoers.d/learner"
  rm -rf builder/srv/cpu0.git
  git clone --quiet --bare --no-local --single-branch "$root" builder/srv/cpu0.git
  enter builder root 'chown -R learner /srv/cpu0.git'
  enter builder learner "
    test -d '$clone' || git clone file:///srv/cpu0.git '$clone'
    cd '$clone'; git fetch origin HEAD; git reset --hard FETCH_HEAD
    ./cpu0 --yes run lbdex/input/hello.c | grep Hello
    ./cpu0 --yes package
    sed 's/#.*//' packages/*.txt | xargs apt-get install --simulate >/dev/null"
}

step_tests() {
  enter builder learner "cd '$clone'; ./cpu0 --yes test ${CTEST_OPTIONS:-}"
}

step_packages() {
  rm -rf user
  make_system user
  cp -r "builder/home/learner/$clone"/{build/packages/cpu0*,tests/install} user/srv

  # Compiling, linking and running need no package at all.
  enter user root "mkdir '/opt/cpu 0'
    tar -xf /srv/cpu0*.tar.gz -C '/opt/cpu 0' --strip-components=1"
  enter user learner "PATH='/opt/cpu 0/bin':\$PATH
    cpu0 run /srv/install/Inputs/project/throw.cpp"

  enter user root "$apt_install /srv/cpu0*.deb
    cd /usr/share/doc/cpu0
    for name in llvm-project \$(grep '^|' NOTICES.md | grep -oP '\`\\K[^\` ,]+'); do
      test -s notices/\$name.txt
    done
    test -s /usr/share/bash-completion/completions/cpu0"
  enter user learner 'mkdir "deb work"; cd "deb work"; /srv/install/use.sh --full'
  enter user root 'dpkg --purge cpu0; test ! -e /usr/lib/cpu0'

  enter user learner "PATH='/opt/cpu 0/bin':\$PATH; rm -r .cache
    mkdir 'tar work'; cd 'tar work'; /srv/install/use.sh"
}

step_autograder() {
  enter user root "$apt_install unzip; rm -rf /autograder
    mkdir -p /autograder/{source,submission,results}; cd /autograder
    '/opt/cpu 0/bin/cpu0' grade calling-convention \\
      --gradescope-bundle /srv/bundle.zip --package /srv/cpu0*.deb
    unzip -q /srv/bundle.zip -d source; source/setup.sh; cp source/run_autograder .
    cp '/home/learner/deb work/my answer/answer.s' submission
    ./run_autograder; grep passed results/grades/grades.csv
    test -s results/results.json"
}

for step; do
  "step_$step"
done
