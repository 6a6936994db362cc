# Signed by threshcli. Any edit makes this file invalid.
format: 1
kind: "override"
reason: "Two branches read plain.csv"
events:
- "04676c28f5ef69f456e0d278ee8e1496c046d168a422d47d6ae6f0743e820f21"
- "3c3189d44ed75c56e3eeb3bc088a2d4965dd10f50fe74c243bb62c44986a9c23"
origin:
  created: "2027-01-02T17:34:38Z"
  signer: "maintainers"
  version: "0.1.0"
  parents:
  - "04676c28f5ef69f456e0d278ee8e1496c046d168a422d47d6ae6f0743e820f21"
  - "3c3189d44ed75c56e3eeb3bc088a2d4965dd10f50fe74c243bb62c44986a9c23"
  throwaway: false
# sshsig: U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAghoMTroKjWUcqVgLRAEXyDO3SCePHyL2cL7o5muHQY80AAAAJdGhyZXNoY2xpAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1lZDI1NTE5AAAAQKku/J7jPJ7abL/9nymu6t0PzRtlf7CMl59pCXjCmQWkvFePLET5+tnHXMsWB92KGHktIm7SVYhr81CNJPgXtQA=
