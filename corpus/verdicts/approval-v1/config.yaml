policies: [frozen.rules]
approvers: [{name: release-manager, key: approver.pub}]
