# The server's repos.yaml. The policy is the server's too, so that a pull request cannot change it.
repos:
  - id: /.*/
    workflow: tfverdict
    apply_requirements: [approved]

workflows:
  tfverdict:
    plan:
      steps:
        - init
        - plan
        - run: tfverdict check "$PLANFILE" --config /etc/atlantis/tfverdict.yaml
    apply:
      steps:
        # With an external plan store, another replica may apply, from a new clone and the plan alone.
        - init
        - run: tfverdict check "$PLANFILE" --config /etc/atlantis/tfverdict.yaml
        - apply
