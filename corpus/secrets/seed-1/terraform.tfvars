v3 = "CANARY-6ec9d286\\w"
v4 = "harmless-442e3d43\nsecond line"
v18 = "CANARY-3e2434e3\nsecond line"
v24 = "harmless-0b21fbac&<y>"
v34 = { user = "app", password = "CANARY-7c240d49é" }
v37 = "CANARY-a2a7ae1f x"
db_password_39 = "CANARY-084f3dd6é"
v40 = "harmless-de3a5db5"
v42 = [{ value = "CANARY-44c5b476", name = "API_KEY" }]
v44 = "harmless-28dd37eb&<y>"
v48 = "harmless-62f5680c&<y>"
v50 = [{ value = "CANARY-f72f2bb8\\w", name = "API_KEY" }]
v55 = { user = "app", password = "CANARY-39235bc0\\w" }
v56 = "harmless-acc66a57\\w"
v61 = [{ value = "CANARY-be6c6fe9 x", name = "API_KEY" }]
v66 = "CANARY-334de73d&<y>"
db_password_67 = "CANARY-92c9357d\nsecond line"
v72 = "harmless-336b1a45é"
v74 = { user = "app", password = "CANARY-aca91679" }
v77 = { user = "app", password = "CANARY-b9b81635" }
db_password_78 = "CANARY-2b711343 x"
v84 = "harmless-0a04ef48\"z\""
db_password_85 = "CANARY-ddbd358fé"
v89 = [{ value = "CANARY-e4096150&<y>", name = "API_KEY" }]
db_password_91 = "CANARY-d3e89d32&<y>"
v92 = "harmless-17788b95\"z\""
db_password_93 = "CANARY-301ba988 x"
v99 = { user = "app", password = "CANARY-0a248cff" }
v100 = "harmless-b9fad67e\\w"
v105 = [{ value = "CANARY-8aa67235 x", name = "API_KEY" }]
v106 = [{ value = "CANARY-3f12d68e&<y>", name = "API_KEY" }]
db_password_107 = "CANARY-16e3e380é"
db_password_113 = "CANARY-3ebebe3e x"
v114 = "CANARY-66daa365"
v115 = [{ value = "CANARY-baaad651", name = "API_KEY" }]
v116 = "harmless-4a7347faé"
v135 = [{ value = "CANARY-906704c3\"z\"", name = "API_KEY" }]
v137 = "CANARY-8758ff4d&<y>"
v143 = { user = "app", password = "CANARY-ebee3521" }
v150 = [{ value = "CANARY-37b5dbac\\w", name = "API_KEY" }]
v154 = "CANARY-ced5669f&<y>"
v156 = "harmless-f81f5c80é"
v158 = { user = "app", password = "CANARY-f0a3a668é" }
