params:
  xc.kvm_domain: "module.fudanuli.module.nikaritu.libvirt_domain.lobulebe[0]"
