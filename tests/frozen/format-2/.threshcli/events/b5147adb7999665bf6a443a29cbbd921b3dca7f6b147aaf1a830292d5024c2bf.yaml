# Signed by threshcli. Any edit makes this file invalid.
format: 2
kind: "override"
needs: []
reason: "Two branches read merged.csv"
events:
- "416b507fde6e74b82c98f521a28f8c60ee582f043c1af1e045fd7152fcbb6358"
- "6d3fb286d5c81f3224aeddf7d59199a65eb5bd1fbad303f641f3db5bd2a2fcfd"
origin:
  created: "2027-01-04T12:59:05Z"
  signer: "maintainers"
  version: "0.2.0"
  parents: ["416b507fde6e74b82c98f521a28f8c60ee582f043c1af1e045fd7152fcbb6358", "6d3fb286d5c81f3224aeddf7d59199a65eb5bd1fbad303f641f3db5bd2a2fcfd"]
# sshsig: U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgD7dEtEBYzt0TUPsn2fdwX1vjmeD8CwVhCQm+rOVaoygAAAAJdGhyZXNoY2xpAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1lZDI1NTE5AAAAQB39ZvfjOchAVACxhnqM3X9QDrWadUGrB/MVi7WL4EwdziJdE6DqWvJ35FfbE90Ipd2RFFgMEfm+qzrRobo6YQ8=
