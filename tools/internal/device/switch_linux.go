package device

const howToSwitch = "set " + offloadToMesa + " for Mesa, or " + offloadToNVIDIA
