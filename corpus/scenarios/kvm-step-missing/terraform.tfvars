kvm_lan_configuration_phase = "configured"
