# Signed by threshcli. Any edit makes this file invalid.
format: 2
kind: "override"
needs: []
reason: "Two branches read merged.csv"
events:
- "24b1b379c2f85aa8299a0a3242eb2d8415195280bacb78a3020202941b39e61c"
- "aa0e04eb55889a8ac99eb0ee007092756c6fc773ab51160b9eebc3b442fcecf1"
origin:
  created: "2027-01-04T12:29:44Z"
  signer: "maintainers"
  version: "0.2.0"
  parents:
  - "24b1b379c2f85aa8299a0a3242eb2d8415195280bacb78a3020202941b39e61c"
  - "aa0e04eb55889a8ac99eb0ee007092756c6fc773ab51160b9eebc3b442fcecf1"
# sshsig: U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgdiu5xqGxE4NSaBIsRD1SDT2hKeoxAdYhKWDRkaBLtjwAAAAJdGhyZXNoY2xpAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1lZDI1NTE5AAAAQI5OSnBiQ2d6FTkzLu9WEMDzy7e9Ta3fp1IafIg1A/pI8SBqStm+JOOSPIZ2tPdXXDu8iRIjSzBKc4HzUjXc/Qo=
