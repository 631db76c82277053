FROM debian:12

# With sudo, ./cpu0 installs the packages of the tests and linters when asked.
COPY build.txt book.txt run.txt /tmp/packages/
RUN apt-get update \
 && sed 's/#.*//' /tmp/packages/*.txt | DEBIAN_FRONTEND=noninteractive \
    xargs apt-get install -y --no-install-recommends bash-completion ca-certificates git sudo \
 && useradd --create-home --shell /bin/bash learner \
 && echo 'learner ALL=(ALL) NOPASSWD: ALL' >/etc/sudoers.d/learner
