# Signed by threshcli. Any edit makes this file invalid.
format: 2
kind: "retire"
needs: []
name: "ci"
key: "AAAAC3NzaC1lZDI1NTE5AAAAIKKfJKpmd3VUv2rh50DI8fwmwotenaLBxhO/i27AcV+s"
origin:
  created: "2027-01-04T12:29:44Z"
  signer: "maintainers"
  version: "0.2.0"
  parents: ["c4bfc9d7a737d8f70f5c28a483d844288dce86a30cbe00ee87a02b4051291a29"]
# sshsig: U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgdiu5xqGxE4NSaBIsRD1SDT2hKeoxAdYhKWDRkaBLtjwAAAAJdGhyZXNoY2xpAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1lZDI1NTE5AAAAQD/+gfNk/aIY6IUqCNAxw1GtxWCUHL+QVx+Qu8ofrvJDgtCQRtmoTYJzU8FsPZ9eadh6X4MJxkts6UodZxkjkQ4=
