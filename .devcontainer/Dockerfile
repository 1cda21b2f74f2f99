FROM mcr.microsoft.com/devcontainers/rust:2-1-bookworm

# The lab's window, drawn with no GPU.
RUN apt-get update \
  && apt-get install -y --no-install-recommends \
    libvulkan1 libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0 mesa-vulkan-drivers \
  && rm -rf /var/lib/apt/lists/*
